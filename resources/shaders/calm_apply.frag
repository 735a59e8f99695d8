// Dims each pixel to the luminance that it may have.
void main()
{
    vec3 light = tamed();
    light *= min(1.0, (texture(state, uv).x + 1e-4) / (luminance(light) + 1e-4));
    // The darkest levels are left out: rounded to bytes, a dull red among them can be a saturated one.
    light = max(light, 0.0012);
    colour = vec4(mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light)), 1.0);
}
