#version 330
// Every shape, by signed distance. painter.py says what `place`, `form` and `mode` hold for each kind.

const int BOX = 0, LINE = 1, ELLIPSE = 2, GLOW = 3, TRIANGLE = 4, GLYPH = 5, PICTURE = 6;
const float TAU = 6.2831853;

uniform sampler2D atlas;
uniform sampler2D picture;

in vec2 pixel;
flat in vec4 place, form, mode, fill, fill_to, border, glow;
flat in vec2 heading;

out vec4 color;

float cover(float away) {
    return clamp(0.5 - away, 0.0, 1.0);
}

// A negative radius cuts the corners instead of rounding them.
float from_box(vec2 p, vec2 reach, float radius) {
    vec2 q = abs(p) - reach;
    if (radius < 0.0) return max(max(q.x, q.y), (q.x + q.y - radius) * 0.7071);
    q += radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

float from_ellipse(vec2 p, vec2 reach) {
    float k = length(p / reach);
    return k < 0.001 ? -min(reach.x, reach.y) : k * (k - 1.0) / length(p / (reach * reach));
}

float from_edge(vec2 a, vec2 b) {
    // The nudge keeps pixel centres off an edge that two triangles share.
    return dot(pixel + vec2(0.0113, 0.0071) - a, normalize(vec2(b.y - a.y, a.x - b.x)));
}

float dashed(float along, float dash) {
    return dash > 0.0 ? cover(abs(mod(along, 2.0 * dash) - dash) - dash * 0.5) : 1.0;
}

vec4 surface(vec2 p, float away, float dashes) {
    float share = mode.z < 0.5 ? p.y / place.w * 0.5 + 0.5 : p.x / place.z * 0.5 + 0.5;
    float inside = cover(away);
    vec4 rim = border * (inside - cover(away + form.y)) * dashes;
    vec4 body = mix(fill, fill_to, clamp(share, 0.0, 1.0)) * inside;
    float near = clamp(1.0 - abs(away) / max(form.z, 0.001), 0.0, 1.0);
    // An outline with no fill glows on both sides.
    vec4 halo = glow * near * near * near * (fill.a + fill_to.a > 0.0 ? 1.0 - inside : 1.0);
    return rim + (body + halo) * (1.0 - rim.a);
}

void main() {
    int kind = int(mode.x + 0.5);
    vec2 offset = pixel - place.xy;
    vec2 p = vec2(dot(offset, heading), dot(offset, vec2(-heading.y, heading.x)));
    if (kind <= LINE) {
        vec2 q = abs(p) - place.zw;
        float dashes = dashed(kind == LINE || q.y > q.x ? p.x + place.z : p.y + place.w, form.w);
        color = surface(p, from_box(p, place.zw, form.x), dashes) * (kind == LINE ? dashes : 1.0);
    } else if (kind == ELLIPSE) {
        float turn = mod(atan(p.y / place.w, p.x / place.z) - form.x, TAU);
        color = surface(p, from_ellipse(p, place.zw), dashed(turn * place.z, form.w)) * step(turn, mode.w);
    } else if (kind == GLOW) {
        float near = max(0.0, 1.0 - length(p / place.zw));
        color = fill * near * near * vec4(1, 1, 1, mode.w);
    } else if (kind == TRIANGLE) {
        vec3 away = vec3(from_edge(place.xy, place.zw), from_edge(place.zw, form.xy), from_edge(form.xy, place.xy));
        vec3 outer = vec3(ivec3(int(mode.z + 0.5)) >> ivec3(0, 1, 2) & 1);
        vec3 covers = mix(step(away, vec3(0)), clamp(0.5 - away, 0.0, 1.0), outer);
        vec4 body = mix(fill, fill_to, clamp((pixel.y - form.z) / form.w, 0.0, 1.0));
        vec4 rim = border * (1.0 - cover(max(away.x, max(away.y, away.z)) + mode.w));
        color = (rim + body * (1.0 - rim.a)) * min(covers.x, min(covers.y, covers.z));
    } else {
        vec2 uv = form.xy + (p / place.zw * 0.5 + 0.5) * form.zw;
        color = kind == GLYPH ? textureLod(atlas, uv / vec2(textureSize(atlas, 0)), 0.0) : textureLod(picture, uv, mode.z);
        color *= fill * cover(from_box(p, place.zw, mode.w));
    }
}
