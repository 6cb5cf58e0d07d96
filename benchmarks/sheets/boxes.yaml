title: Cases
exercises: [numbers]
