#include "tank_instance.glsl"

void main() {
    gl_Position = viewProjection * vec4(placed(vec4(position, 1.0)), 1.0);
}
