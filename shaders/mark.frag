in vec2 v_place;
FLAT in vec4 v_fill;
FLAT in vec4 v_border;
FLAT in float v_width;

out vec4 pixel;

void main() {
    vec2 to_sides = (1.0 - abs(v_place)) / fwidth(v_place);
    float inside = min(to_sides.x, to_sides.y);  // In pixels.
    pixel = mix(v_border, v_fill, clamp(inside - v_width, 0.0, 1.0)) * clamp(inside * 1.3, 0.0, 1.0);
}
