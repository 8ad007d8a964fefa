#include "planet_scene.glsl"
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 corner;
layout(location = 3) in vec4 colour;
out vec3 place;
out vec3 facing;
out vec2 disc;
out vec4 tint;

void main() {
    place = position;
    facing = normal;
    disc = corner;
    tint = vec4(colour.rgb * colour.rgb, colour.a);
    gl_Position = viewProjection * vec4(position, 1.0);
}
