#version 330
// One instance is one shape. `bounds` is the part of the window that it may touch, already clipped.

uniform vec2 window;

in vec2 corner;
in vec4 bounds;
in vec4 in_place;
in vec4 in_form;
in vec4 in_mode;
in vec4 in_fill;
in vec4 in_fill_to;
in vec4 in_border;
in vec4 in_glow;

out vec2 pixel;
flat out vec4 place, form, mode, fill, fill_to, border, glow;
flat out vec2 heading;

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

void main() {
    pixel = mix(bounds.xy, bounds.zw, corner);
    place = in_place;
    form = in_form;
    mode = in_mode;
    heading = vec2(cos(in_mode.y), sin(in_mode.y));
    fill = premultiplied(in_fill);
    fill_to = premultiplied(in_fill_to);
    border = premultiplied(in_border);
    glow = premultiplied(in_glow);
    gl_Position = vec4(pixel / window * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
