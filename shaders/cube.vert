// Cubes, floor and walls. The program defines any of LIT, CORNER_LIT, SHINY, TEXTURED, PATTERNED, SHADOWED and LAVISH.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal;   // xyz times 127; w is the layers that the cube has just sunk
layout(location = 2) in vec4 a_colour;
layout(location = 3) in vec4 a_surface;  // u and v in tiles, corner light to 255, pattern from 1

uniform mat4 u_clip_from_room;
uniform mat4 u_shadow_from_room;
uniform vec3 u_eye;
uniform vec3 u_light_position;
uniform vec3 u_light_colour;
uniform float u_unsettled;
uniform float u_opacity;
uniform float u_glow;  // Light of its own, from 0 to 1.

uniform float u_drained;
uniform float u_gloss;

out vec2 v_tile;
out vec4 v_colour;
#ifdef LIT
out vec3 v_to_light;
// Over a flat face the light's height above it is constant, which leaves one dot product for each pixel.
FLAT out vec2 v_ambient_and_height;
#endif
#ifdef SHINY
out float v_shine;  // The gloss is broad enough to be found at the corners.
#endif
#ifdef PATTERNED
FLAT out float v_pattern;
#endif
#ifdef SHADOWED
out vec3 v_in_shadow_map;
#endif

#ifdef LAVISH
out vec3 v_position;
out vec3 v_normal;
#endif

void main() {
    vec3 position = a_position + vec3(0.0, a_normal.w * u_unsettled, 0.0);
    vec3 normal = a_normal.xyz / 127.0;
    gl_Position = u_clip_from_room * vec4(position, 1.0);
    v_tile = a_surface.xy;
    vec3 paint = mix(a_colour.rgb, vec3(0.8 * dot(a_colour.rgb, vec3(0.3, 0.55, 0.15))), 0.85 * u_drained);
    v_colour = vec4(paint * (a_surface.z / 255.0), a_colour.a * u_opacity);
#ifdef LAVISH
    v_position = position;
    v_normal = normal;
#endif
// The sky lights tops most, and the two kinds of side differently, so that no two faces of a cube look alike.
    float ambient = dot(normal * normal, vec3(0.47, normal.y > 0.0 ? 0.6 : 0.4, 0.54));
#ifdef CORNER_LIT
    v_colour.rgb *= ambient + u_light_colour * (0.54 * max(dot(normal, normalize(u_light_position - position)), 0.0));
#endif
#ifdef LIT
    v_to_light = u_light_position - position;
    v_ambient_and_height = vec2(mix(ambient, 0.85, u_glow), max(dot(normal, v_to_light), 0.0) * (1.0 - 0.6 * u_glow));
#endif
#ifdef SHINY
    vec3 halfway = normalize(normalize(v_to_light) + normalize(u_eye - position));
    v_shine = 0.28 * u_gloss * pow(max(dot(halfway, normal), 0.0), 16.0);
#endif
#ifdef PATTERNED
    v_pattern = a_surface.w;
#endif
#ifdef SHADOWED
    v_in_shadow_map = (u_shadow_from_room * vec4(position + normal * 0.12, 1.0)).xyz * 0.5 + 0.5;
#endif
}
