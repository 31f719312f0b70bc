// The three steps of a glow: the program defines GATHER, BLUR or ADD.
uniform sampler2D u_picture;
uniform sampler2D u_glow;
uniform vec2 u_step;

in vec2 v_place;
out vec4 pixel;

vec3 linear_at(vec2 at) {
    vec3 colour = texture(u_picture, at).rgb;
    return colour * colour;
}

void main() {
    vec2 at = v_place * 0.5 + 0.5;
#if defined(GATHER)
    vec3 light = 0.25 * (linear_at(at + u_step) + linear_at(at - u_step) + linear_at(at + vec2(u_step.x, -u_step.y)) +
                         linear_at(at - vec2(u_step.x, -u_step.y)));
    float brightness = 0.5 * max(light.r, max(light.g, light.b)) + 0.5 * dot(light, vec3(0.3, 0.55, 0.15));
    light *= smoothstep(0.3, 1.0, brightness);
#elif defined(BLUR)
    vec3 light = 0.227 * linear_at(at) + 0.316 * (linear_at(at + 1.385 * u_step) + linear_at(at - 1.385 * u_step)) +
                 0.0705 * (linear_at(at + 3.231 * u_step) + linear_at(at - 3.231 * u_step));
#else
    // What is bright already gains least, so that the layers keep their colours.
    vec3 glow = texture(u_glow, at).rgb;
    vec3 light = linear_at(at);
    light += 0.5 * glow * glow * (1.0 - max(light.r, max(light.g, light.b)));
#endif
    // Square roots are stored, for the sake of dark levels.
    pixel = vec4(sqrt(light), 1.0);
}
