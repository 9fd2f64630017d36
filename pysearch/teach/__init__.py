"""What a teacher does with a class: set exercises, mark them, and grade programs."""
