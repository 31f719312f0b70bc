// Unlit quadrilaterals: the ghost, guides, outlines and effects.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_fill;
layout(location = 2) in vec4 a_border;
layout(location = 3) in vec4 a_shape;  // u and v from -1 to 1, border width in pixels, opacity where hidden

uniform mat4 u_clip_from_room;
uniform float u_hidden;  // 1 while drawing the parts that the stack hides.

out vec2 v_place;
FLAT out vec4 v_fill;
FLAT out vec4 v_border;
FLAT out float v_width;

vec4 premultiplied(vec4 colour) { return vec4(colour.rgb, 1.0) * colour.a * mix(1.0, a_shape.w, u_hidden); }

void main() {
    gl_Position = u_clip_from_room * vec4(a_position, 1.0);
    v_place = a_shape.xy;
    v_fill = premultiplied(a_fill);
    v_border = a_shape.z > 0.0 ? premultiplied(a_border) : v_fill;
    v_width = a_shape.z;
}
