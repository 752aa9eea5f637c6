string name       # of a skill plugin
string arguments  # a JSON object, in which an object is its id
