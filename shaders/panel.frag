uniform sampler2D u_picture;

in vec2 v_uv;
in vec4 v_colour;

out vec4 pixel;

void main() { pixel = v_colour * texture(u_picture, v_uv); }
