title_prefix: "Retake: "
