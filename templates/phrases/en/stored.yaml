kept: This mark was given at an earlier marking.
pending: This answer has awaited the teacher since an earlier marking.
