#version 330
// One instance is one region of the kept frame, in pixels from its top left.

uniform sampler2D kept;

in vec2 corner;
in vec4 region;

void main() {
    vec2 pixel = region.xy + region.zw * corner;
    gl_Position = vec4(pixel / vec2(textureSize(kept, 0)) * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
