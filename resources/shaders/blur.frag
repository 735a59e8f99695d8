// One direction of a bell-shaped blur. Each tap falls between two texels, and so reads both.
in vec2 uv;
uniform sampler2D source;
uniform vec2 stride;
out vec4 colour;

vec3 pair(float away)
{
    return texture(source, uv + stride * away).rgb + texture(source, uv - stride * away).rgb;
}

void main()
{
    colour = vec4(0.27 * pair(0.7) + 0.16 * pair(2.45) + 0.07 * pair(4.4), 1.0);
}
