// What the two passes of Reduce flashing share.
in vec2 uv;
uniform sampler2D source;
uniform sampler2D state; // luminance as shown, its last trough and peak, and the seconds left to wait
out vec4 colour;

// In linear light, with red at no more than 70% of the whole: WCAG counts a red as saturated from 80%.
vec3 tamed()
{
    vec3 coded = texture(source, uv).rgb;
    vec3 light = coded * (coded * (coded * 0.305306 + 0.682171) + 0.012523);
    light.gb += max(light.r * 0.43 - light.g - light.b, 0.0) / 2.0;
    return light;
}

float luminance(vec3 light)
{
    return dot(light, vec3(0.2126, 0.7152, 0.0722));
}
