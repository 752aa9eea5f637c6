uint32 subject
string name  # on, in, near, left, right, front or back
uint32 object
