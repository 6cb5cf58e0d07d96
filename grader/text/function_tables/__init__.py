"""Sign tables and variation tables: their content, and their drawing."""
