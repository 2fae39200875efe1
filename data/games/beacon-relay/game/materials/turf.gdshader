shader_type spatial;
// Two-metre tiles in world space, so that distances and speed can be judged by eye.

uniform vec3 light_tile : source_color;
uniform vec3 dark_tile : source_color;

varying vec2 ground;

void vertex() {
	ground = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz + 0.01;
}

void fragment() {
	vec2 tile = floor(ground / 2.0);
	ALBEDO = mix(light_tile, dark_tile, mod(tile.x + tile.y, 2.0));
	ROUGHNESS = 1.0;
	SPECULAR = 0.0;
}
