// Boxes of any size, dressed by their real measurements: masonry, bookcases, desks and rugs.
shader_type spatial;

uniform int style : hint_enum("Masonry", "Bookcase", "Desk", "Rug") = 0;
uniform vec3 colour : source_color;
uniform vec3 accent : source_color;

varying vec3 place;
varying vec3 inset;
varying vec3 side;
varying vec3 half_size;

float pick(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.99, 78.23))) * 437.58);
}

vec3 masonry(vec2 face) {
	vec2 grid = vec2(face.x / 0.7 + floor(face.y / 0.34) * 0.5, face.y / 0.34);
	float joint = step(0.05, fract(grid.x)) * step(0.1, fract(grid.y));
	return colour * mix(0.6, 0.85 + 0.3 * pick(floor(grid)), joint);
}

vec3 books(vec2 face) {
	vec2 grid = vec2(face.x / 0.125, face.y / 0.54);
	vec2 cell = floor(grid);
	float height = fract(grid.y);
	if (height < 0.14 || face.y > 1.6 || fract(face.x * 0.5 + 0.28) < 0.05) {
		return colour;
	}
	if (height > 0.68 + 0.27 * pick(cell) || fract(grid.x) < 0.12) {
		return colour * 0.25;
	}
	float hue = pick(cell + 7.0);
	vec3 spine = hue < 0.3 ? vec3(0.72, 0.24, 0.2) : (hue < 0.55 ? vec3(0.2, 0.52, 0.5) : accent);
	spine = hue > 0.8 ? vec3(0.3, 0.36, 0.66) : spine;
	return abs(height - 0.52) < 0.03 ? accent * 1.2 : spine * (0.7 + 0.5 * pick(cell + 3.0));
}

void vertex() {
	half_size = 0.5 * vec3(length(MODEL_MATRIX[0].xyz), length(MODEL_MATRIX[1].xyz), length(MODEL_MATRIX[2].xyz));
	inset = 2.0 * VERTEX * half_size;
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	side = NORMAL;
}

void fragment() {
	vec3 margin = half_size - abs(inset);
	float rim = min(margin.x, margin.z);
	vec2 face = vec2(abs(side.x) > 0.5 ? place.z : place.x, place.y);
	bool is_top = side.y > 0.5;
	if (style == 0) {
		ALBEDO = is_top ? (rim < 0.07 ? colour : accent) : masonry(face);
	} else if (style == 1) {
		ALBEDO = is_top ? colour * (rim < 0.08 ? 1.0 : 0.62 + 0.1 * pick(floor(place.xz * vec2(0.5, 5.0)))) : books(face);
	} else if (style == 2) {
		vec2 sheet = abs(fract(place.xz + 0.5) - 0.5 + 0.2 * (pick(floor(place.xz + 0.5)) - 0.5));
		vec3 blotter = sheet.x < 0.17 && sheet.y < 0.2 && sheet.x > 0.012 ? vec3(0.9, 0.85, 0.7) : accent;
		float drawer = step(0.08, fract(face.x + 0.54)) * step(0.2, fract(face.y / 0.27));
		ALBEDO = is_top ? (rim < 0.12 ? colour : blotter) : colour * mix(0.5, 0.9, drawer);
	} else {
		vec2 motif = abs(fract(inset.xz) - 0.5);
		bool is_thread = abs(rim - 0.17) < 0.04 || (rim > 0.35 && abs(motif.x + motif.y - 0.22) < 0.04);
		ALBEDO = is_thread ? accent : colour;
	}
	SPECULAR = 0.0;
}
