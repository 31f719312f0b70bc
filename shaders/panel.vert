// The interface's triangles, in pixels.

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_colour;

uniform vec2 u_window;

out vec2 v_uv;
out vec4 v_colour;

void main() {
    gl_Position = vec4(a_position / u_window * 2.0 - 1.0, 0.0, 1.0);
    v_uv = a_uv;
    v_colour = vec4(a_colour.rgb, 1.0) * a_colour.a;
}
