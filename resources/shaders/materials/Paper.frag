vec4 shade()
{
#ifndef SHAPE
    // A sheet creased into triangles, each of which leans its own way.
    vec2 at = place * vec2(2.0, 1.0);
    at.y += 0.5 * at.x;
    float blur = fwidth(at.x) + fwidth(at.y);
    vec2 within = fract(at);
    float upper = step(within.x, within.y);
    float crease = min(abs(within.x - within.y), smallest(vec4(within, 1.0 - within)));
    float lean = randomsOf(vec2(floor(at.x), 2.0 * floor(at.y) + upper), 16).x - 0.5;
    lean = resolved((lean + 0.4 * (within.x - within.y)) * ramp(0.0, blur, crease), 0.0, blur);
#else
    float lean = 3.5 * dot(normal, vec3(-0.32, 0.6, 0.73)) - 3.2;
#endif
#if defined(BLOCK)
    float inward = 0.62 * max(buried, 0.0) + 0.25;
#elif defined(TUBE)
    float inward = 8.0 + 1.2 * place.y + 0.14 * wave(1.25 * place.x + 0.37 * place.y) + 0.2 * wave(0.375 * place.x - 0.11 * place.y);
#elif defined(BACKDROP)
    isWindow = true;
    float inward = abs(place.x + 0.3 * wave(0.25 * place.y));
#else
    float inward = 1.5 - 2.8 * local.y;
#endif
    // Each sheet lies under the one before, and in its shadow.
    float sheet = floor(inward) - ramp(fwidth(inward), 0.0, fract(inward)) * step(1.0, inward);
    float shadow = ramp(0.45, 0.0, inward - sheet) * min(sheet, 1.0);
#ifdef TUBE
    // The nearest sheet is the darkest.
    shadow = resolved(1.45 * ramp(0.9, 0.0, inward - sheet), 0.7, fwidth(inward));
    sheet = 4.8 * exp2(-0.2 * max(-seenAt.z - 2.5 * (inward - sheet) * ramp(0.5, 0.2, fwidth(inward)), 0.0));
#endif
    vec3 paper = mix(tint.rgb, _AccentColor.rgb, min(_Layers * 0.3 * sheet, 1.0));
    paper *= 1.0 + 0.3 * _Folds * lean - vec3(0.2, 0.3, 0.27) * _Layers * shadow * shadow;
#ifdef BLOCK
    paper = mix(paper, mix(tint.rgb, _AccentColor.rgb, 0.55) * (0.85 + 0.12 * normal.y), flank);
#endif
    return texel() * vec4(mix(paper, vec3(1.0, 0.98, 0.93), _Edge * rim(0.07)), tint.a);
}
