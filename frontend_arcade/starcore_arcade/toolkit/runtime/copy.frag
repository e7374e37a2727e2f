#version 330

uniform sampler2D kept;

out vec4 color;

void main() {
    color = texelFetch(kept, ivec2(gl_FragCoord.xy), 0);
}
