// Floors: staggered blocks, each of a slightly different shade.
shader_type spatial;

uniform vec3 colour : source_color;
uniform vec2 block = vec2(1.0, 1.0);
uniform float stagger = 0.5;
uniform float chequer = 0.0;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz + 0.5;
}

void fragment() {
	vec2 grid = place / block;
	grid.x += floor(grid.y) * stagger;
	vec2 cell = floor(grid);
	vec2 edge = min(fract(grid), 1.0 - fract(grid)) * block;
	float shade = 0.86 + 0.24 * fract(sin(dot(cell, vec2(12.99, 78.23))) * 437.58);
	shade -= chequer * mod(cell.x + cell.y, 2.0);
	ALBEDO = colour * shade * mix(0.62, 1.0, smoothstep(0.005, 0.03, min(edge.x, edge.y)));
	SPECULAR = 0.0;
}
