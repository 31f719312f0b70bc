uniform vec3 u_colour;
uniform sampler2D u_picture;
uniform vec2 u_picture_scale;

in vec2 v_place;

out vec4 pixel;

void main() {
    vec2 from_glow = (v_place - vec2(0.0, 0.35)) * vec2(0.8, 0.62);
    float glow = exp(-1.5 * dot(from_glow, from_glow));
    vec3 colour = u_colour * (0.5 + 0.95 * glow);
#ifdef TEXTURED
    vec4 picture = texture(u_picture, v_place * u_picture_scale * 0.5 + 0.5);
    colour = picture.rgb + colour * (1.0 - picture.a);
#endif
    // Half a level of noise hides the bands of so dark a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(colour + dither / 255.0, 1.0);
}
