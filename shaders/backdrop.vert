// One triangle that covers the window.

out vec2 v_place;  // From -1 to 1, with y down.

void main() {
    v_place = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(v_place, 0.0, 1.0);
}
