// What is behind the rooms. The program defines TEXTURED for a picture, or SKY and one of the skylines for a world.
uniform vec3 u_colour;
uniform sampler2D u_picture;
uniform vec2 u_picture_scale;
uniform vec4 u_wash;
uniform vec4 u_rim;
uniform float u_opacity;

in vec2 v_place;
out vec4 pixel;

#ifdef SKY
uniform vec2 u_window;
uniform float u_seconds;
uniform vec3 u_zenith;
uniform vec3 u_horizon;
uniform vec3 u_land;
uniform vec3 u_sun_colour;
uniform vec3 u_sun;  // Across, down, and its radius.
uniform vec3 u_veil_colour;
uniform vec3 u_mote_colour;
uniform vec4 u_amounts;  // Of stars, veils and motes, and the speed at which the motes fall.

// Places are in heights of the window, from the middle of its top.
const float horizon = 0.66;

vec3 hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// 1 where `inside` is above 0, with an edge one pixel wide.
float filled(float inside) { return clamp(inside * u_window.y + 0.5, 0.0, 1.0); }

float zigzag(float x) { return 1.0 - 2.0 * abs(fract(x) - 0.5); }

// A dot in some cells of a grid.
float dots(vec2 at, float cells, float share, float radius, float softness) {
    vec3 chance = hash(floor(at * cells));
    float away = length(fract(at * cells) - 0.2 - 0.6 * chance.xy) / cells;
    float twinkle = 0.72 + 0.28 * sin(u_seconds * (0.6 + chance.x) + 40.0 * chance.y);
    float size = radius * (0.5 + chance.x);
    return step(chance.z, share) * twinkle * smoothstep(0.0, size * softness + 1.0 / u_window.y, size - away + 0.5 / u_window.y);
}

// How high a range stands, from 0 to about 1.
float skyline(float x) {
#if defined(TOWERS)
    vec3 tower = hash(vec2(floor(x * 5.0), 7.0));
    float setback = step(abs(fract(x * 5.0) - 0.5), 0.16 + 0.3 * tower.y);
    return 1.5 * tower.x * tower.x + 0.22 * setback;
#elif defined(PEAKS)
    return 1.0 * zigzag(x * 0.43) + 0.5 * zigzag(x * 1.03 + 0.3) + 0.17 * zigzag(x * 2.9) + 0.05 * zigzag(x * 8.3) - 0.25;
#elif defined(CAVE)
    vec3 spike = hash(vec2(floor(x * 4.0), 3.0));
    return 1.3 * spike.x * spike.y * pow(zigzag(x * 4.0), 2.2) + 0.25 * sin(x * 2.1) + 0.1 * pow(zigzag(x * 13.0), 2.0) + 0.2;
#elif defined(DUNES)
    return 0.32 + 0.26 * sin(x * 2.0 + 0.7 * sin(x * 2.0)) + 0.12 * sin(x * 0.83 + 1.0);
#else
    return 0.42 + 0.3 * sin(x * 1.7) + 0.16 * sin(x * 3.1 + 1.0) + 0.04 * sin(x * 7.3);
#endif
}

vec3 with_veils(vec3 colour, vec2 at) {
    for (int i = 0; i < 2; ++i) {
        float x = at.x + 3.7 * float(i);
        float drift = u_seconds * (0.05 + 0.03 * float(i));
#if defined(CAVE)
        // Shafts of light from above.
        float slant = x - 0.35 * at.y;
        float veil = smoothstep(0.3, 1.0, sin(slant * 7.0 + drift) * sin(slant * 2.9 - drift)) * (1.0 - at.y);
#else
        float hem = 0.33 + 0.1 * float(i) + 0.09 * sin(x * 2.3 + drift * 2.0) + 0.035 * sin(x * 6.1 - drift * 3.0);
        float above = hem - at.y;
    #if defined(PEAKS)
        float folds = 0.72 + 0.28 * sin(x * 46.0 + 5.0 * sin(x * 9.0 + drift * 6.0));
        float veil = smoothstep(-0.025, 0.02, above) * exp(-max(above, 0.0) * 8.0) * folds;
    #else
        float wisps = 0.7 + 0.3 * sin(at.y * 38.0 + 3.0 * sin(x * 3.0 + drift * 2.0));
        float veil = exp(-above * above * 70.0) * wisps;
    #endif
        veil *= 0.55 + 0.45 * sin(x * 1.9 + drift + 1.0);
#endif
        colour += mix(u_veil_colour, u_horizon.bgr + u_veil_colour * 0.3, 0.55 * float(i)) * veil * u_amounts.y * 0.8;
    }
    return colour;
}

vec3 with_land(vec3 colour, vec2 at) {
#if defined(PLANET)
    vec2 from_centre = at - vec2(0.25, 2.32);
    float depth = 1.6 - length(from_centre);
    float bands = 0.5 + 0.5 * sin(depth * 42.0 + 2.5 * sin(at.x * 4.0 + u_seconds * 0.04) + sin(at.x * 13.0));
    vec3 ground = mix(u_land, u_horizon, exp(-max(depth, 0.0) * 9.0) * (0.75 + 0.25 * bands));
    return mix(colour, ground, filled(depth)) + (u_horizon + 0.6 * u_mote_colour) * 0.7 * exp(-abs(depth) * 55.0);
#else
    for (int i = 0; i < 4; ++i) {
        float near = float(i) / 3.0;
        float x = at.x * (3.6 - 2.0 * near) + 11.3 * float(i) + u_seconds * 0.004 * (1.0 + 2.0 * near);
        float below = at.y - (horizon + 0.02 + 0.3 * near * (0.5 + 0.5 * near) - skyline(x) * (0.11 + 0.04 * near));
        vec3 rock = mix(mix(u_horizon, u_zenith, 0.45), u_land, 0.28 + 0.72 * near);
        rock = mix(rock, u_horizon * 0.8, (0.4 - 0.3 * near) * smoothstep(0.0, 0.25, below));  // Mist in the valleys.
    #if defined(TOWERS)
        vec2 pane = vec2(x * 40.0, at.y * (125.0 - 60.0 * near));
        vec2 glass = step(abs(fract(pane) - 0.5), vec2(0.22, 0.27));
        rock += u_mote_colour * glass.x * glass.y * step(hash(floor(pane)).x, 0.16) * step(0.035, below) * (0.2 + 0.3 * near);
    #elif defined(PEAKS)
        float snow = filled(0.13 * skyline(x) - 0.075 + 0.014 * zigzag(x * 9.1) + 0.008 * zigzag(x * 23.0) - below);
        rock = mix(rock, u_mote_colour * 0.55 + u_horizon * 0.6, snow * (0.6 - 0.3 * near));
    #elif defined(CAVE)
        colour = mix(colour, rock * 0.8, filled(0.2 - 0.23 * near + skyline(x + 5.0) * 0.17 - at.y));
    #else
        rock += u_sun_colour * 0.16 * exp(-max(below, 0.0) * 70.0 - abs(at.x - u_sun.x) * 1.5);
    #endif
        colour = mix(colour, rock, filled(below));
    }
    return colour;
#endif
}

vec3 sky() {
    vec2 at = (v_place + vec2(0.0, 1.0)) * 0.5 * vec2(u_window.x / u_window.y, 1.0);
    float height = clamp(1.0 - at.y / horizon, 0.0, 1.0);
    vec3 colour = mix(u_zenith, u_horizon, pow(1.0 - height, 2.4));
    colour += u_amounts.x * smoothstep(0.0, 0.5, height + 0.2 * u_amounts.x) *
              (0.6 * dots(at, 70.0, 0.2, 0.0009, 0.0) + dots(at + 3.0, 19.0, 0.25, 0.0017, 0.6));
    colour = with_veils(colour, at);
    float from_sun = distance(at, u_sun.xy);
    colour += u_sun_colour * 0.34 * exp(-max(from_sun - u_sun.z, 0.0) / (0.035 + 1.1 * u_sun.z)) * step(0.001, u_sun.z);
    colour = mix(colour, u_sun_colour, filled(u_sun.z - from_sun) * step(0.001, u_sun.z));
    colour = with_land(colour, at);
    for (int i = 0; i < 2; ++i) {
        float near = 1.0 + float(i);
        vec2 blown = vec2(0.02 * sin(u_seconds * 0.3 + at.y * 4.0 + near), u_seconds * u_amounts.w * 0.07 * near);
        colour += u_mote_colour * 0.65 * dots(at - blown + near, 15.0 / near, u_amounts.z, 0.0021 * near, 0.9);
    }
    return colour;
}
#endif

void main() {
#ifdef SKY
    vec3 colour = sky();
#else
    vec2 from_glow = (v_place - vec2(0.0, 0.35)) * vec2(0.8, 0.62);
    vec3 colour = u_colour * (0.5 + 0.95 * exp(-1.5 * dot(from_glow, from_glow)));
#endif
#ifdef TEXTURED
    vec4 picture = texture(u_picture, v_place * u_picture_scale * 0.5 + 0.5);
    colour = picture.rgb + colour * (1.0 - picture.a);
#endif
    colour = mix(colour, u_wash.rgb * (0.03 + 0.8 * dot(colour, vec3(0.3, 0.55, 0.15))), u_wash.a);
    vec2 outward = v_place * v_place;
    colour = mix(colour, u_rim.rgb, u_rim.a * min(1.0, dot(outward * outward * outward, vec2(0.75))));
    // Half a level of noise hides the bands of a dark gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(colour + dither / 255.0, 1.0) * u_opacity;
}
