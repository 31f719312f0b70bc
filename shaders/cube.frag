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

#ifdef LAVISH
uniform vec3 u_eye;
uniform vec3 u_sky;
uniform float u_gloss;
uniform float u_bevel;
uniform vec3 u_piece[16];
uniform int u_piece_cubes;
in vec3 v_position;
in vec3 v_normal;

// Near a tile's border the surface turns toward it.
vec3 bevelled_normal() {
    vec3 right = dFdx(v_position), down = dFdy(v_position);
    vec2 tile_right = dFdx(v_tile), tile_down = dFdy(v_tile);
    float area = tile_right.x * tile_down.y - tile_right.y * tile_down.x;
    if (abs(area) < 1e-12) return v_normal;
    vec2 in_tile = fract(v_tile) - 0.5;
    vec2 slope = sign(in_tile) * smoothstep(0.36, 0.5, abs(in_tile)) * u_bevel / area;
    return normalize(v_normal + (right * tile_down.y - down * tile_right.y) * slope.x + (down * tile_right.x - right * tile_down.x) * slope.y);
}

// It falls straight down: a slanting one would be taken for the place where the piece lands.
float piece_shadow() {
    float shadow = 0.0;
    for (int i = 0; i < u_piece_cubes; ++i) {
        vec3 to_cube = u_piece[i] - v_position;
        float blur = min(0.04 + 0.03 * to_cube.y, 0.22);
        vec2 covered = 1.0 - smoothstep(0.5 - blur, 0.5 + blur, abs(to_cube.xz));
        shadow += covered.x * covered.y * step(0.0, to_cube.y);
    }
    return min(shadow, 1.0) * step(0.5, v_normal.y);
}

// Light adds up as light does, not as the screen's levels do.
vec3 lit_lavishly(vec3 colour, float alpha) {
    const float gamma = 2.2;
    vec3 normal = bevelled_normal();
    vec3 to_light = normalize(v_to_light);
    vec3 to_eye = normalize(u_eye - v_position);
    vec3 light = pow(u_light_colour, vec3(gamma)) * sunlight();
    float ambient = pow(v_ambient_and_height.x + 0.1 * (normal.y - v_normal.y), gamma);
    float diffuse = max(dot(normal, to_light), 0.0) * (1.1 - 0.7 * v_ambient_and_height.x);
    vec3 sum = pow(max(colour, 0.0), vec3(gamma)) * (ambient + light * diffuse * 1.15);
    float glint = pow(max(dot(normal, normalize(to_light + to_eye)), 0.0), 20.0 + 70.0 * u_gloss);
    float grazing = pow(1.0 - max(dot(normal, to_eye), 0.0), 4.0);
    sum += (light * glint * 0.6 + u_sky * grazing * 0.35) * u_gloss * u_bevel * alpha;
    return pow(sum * (1.0 - 0.8 * piece_shadow()), vec3(1.0 / gamma));
}
#endif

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
#if defined(LAVISH)
    colour = lit_lavishly(colour, alpha);
#elif defined(LIT)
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
