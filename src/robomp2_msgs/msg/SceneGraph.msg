std_msgs/Header header  # the capture time; the frame is base_link, or else cannot be acted on
SceneObject[] objects
Relation[] relations
Outline table
float64 table_height
bool flat               # seen with no depth: heights are nominal
