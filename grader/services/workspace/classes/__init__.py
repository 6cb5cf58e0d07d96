"""Classes: roster files, the assessments linked to them, and grades across assessments."""
