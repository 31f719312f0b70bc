// Writes colours multiplied by their alpha, as every shader here does.

uniform sampler2D u_tile;
uniform sampler2D u_patterns;
uniform highp sampler2DShadow u_shadow_map;
uniform vec3 u_light_colour;
uniform vec3 u_edge;  // Along a tile's border: the factor for its colour, the white added, the half width in pixels.

in vec2 v_tile;
in vec4 v_colour;
#ifdef LIT
in vec3 v_to_light;
FLAT in vec2 v_ambient_and_height;
#endif
#ifdef SHINY
in float v_shine;
#endif
#ifdef PATTERNED
FLAT in float v_pattern;
#endif
#ifdef SHADOWED
in vec3 v_in_shadow_map;
#endif

out vec4 pixel;

// The share of the light that is not blocked.
float sunlight() {
#ifdef SHADOWED
    const int taps = 16;
    float sum = 0.0;
    for (int i = 0; i < taps; ++i) {
        float angle = 2.399963 * float(i);  // A sunflower's spiral fills the disc evenly.
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(i) + 0.5) / float(taps)) * 0.0045;
        sum += texture(u_shadow_map, v_in_shadow_map + vec3(offset, -0.004));
    }
    return mix(0.35, 1.0, sum / float(taps));
#else
    return 1.0;
#endif
}

void main() {
    vec3 colour = v_colour.rgb;
    float alpha = 1.0;
#ifdef TEXTURED
    vec4 texel = texture(u_tile, v_tile);
    alpha = texel.a;
    // A texel of 0.8 gives the cube's own colour; brighter ones add white.
    vec3 tint = min(texel.rgb, 0.8 * alpha);
    colour = colour * tint * 1.25 + (texel.rgb - tint) * 2.2;
#endif
#ifdef PATTERNED
    vec2 in_strip = vec2((v_pattern - 1.0 + fract(v_tile.x)) / 8.0, v_tile.y);
    vec2 unbroken = v_tile * vec2(1.0 / 8.0, 1.0);
    float symbol = textureGrad(u_patterns, in_strip, dFdx(unbroken), dFdy(unbroken)).a * min(v_pattern, 1.0);
    float pale = step(0.4, dot(v_colour.rgb, vec3(0.3, 0.59, 0.11)));
    colour = mix(colour, vec3(mix(0.9, 0.05, pale)) * alpha, symbol * 0.7);
#endif
#ifdef LIT
    vec3 light = u_light_colour * sunlight();
    float diffuse = v_ambient_and_height.y * inversesqrt(dot(v_to_light, v_to_light));
    colour *= v_ambient_and_height.x + light * (0.54 * diffuse);
#endif
#ifdef SHINY
    colour += light * (v_shine * alpha);
#endif

    // Edges are measured in pixels, so they are smooth without multisampling.
    vec2 to_border = (0.5 - abs(fract(v_tile) - 0.5)) / fwidth(v_tile);
    float edge = clamp(u_edge.z + 0.5 - min(to_border.x, to_border.y), 0.0, 1.0);
    colour = mix(colour, colour * u_edge.x + u_edge.y, edge);
    pixel = vec4(colour, alpha) * v_colour.a;
}
