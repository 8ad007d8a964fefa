// One triangle at the far plane, so that only what nothing else covers is shaded.
uniform mat4 toWorld;
out vec3 way;

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    way = (toWorld * vec4(gl_Position.xy, 1.0, 0.0)).xyz;
}
