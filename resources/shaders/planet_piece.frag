in vec3 lit;
out vec4 result;

void main() {
    result = vec4(lit * (gl_FrontFacing ? 1.0 : 0.55), 1.0);
}
