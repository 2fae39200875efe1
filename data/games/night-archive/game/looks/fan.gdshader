// A wedge of light on the floor, less the shadows of the walls.
shader_type spatial;
render_mode unshaded, blend_add, depth_draw_never, shadows_disabled;

uniform sampler2D below : hint_screen_texture;
uniform vec4 walls[48];
uniform int wall_count = 0;
instance uniform vec4 tint : source_color = vec4(1.0);
instance uniform float half_spread = 3.1416;

varying vec2 local;
varying vec2 place;
varying vec2 source;

void vertex() {
	local = VERTEX.xz;
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
	source = MODEL_MATRIX[3].xz;
}

void fragment() {
	float out_by = length(local);
	if (out_by > 1.0 || abs(atan(local.x, -local.y)) > half_spread) {
		discard;
	}
	vec2 pace = 1.0 / (place - source + 0.00001);
	for (int index = 0; index < wall_count; index++) {
		vec2 one = (walls[index].xy - source) * pace;
		vec2 other = (walls[index].zw - source) * pace;
		vec2 enter = min(one, other);
		vec2 leave = max(one, other);
		if (max(max(enter.x, enter.y), 0.0) < min(min(leave.x, leave.y), 1.0)) {
			discard;
		}
	}
	float strength = mix(1.0, 0.45, out_by) + 0.2 * smoothstep(0.96, 0.98, out_by);
	ALBEDO = tint.rgb * (0.16 + 1.7 * dot(texture(below, SCREEN_UV).rgb, vec3(0.33))) * strength;
	ALPHA = tint.a;
}
