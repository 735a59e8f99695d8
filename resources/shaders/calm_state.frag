// A pixel may darken at once. It may brighten at once only by half of WCAG's least swing of 0.1, and beyond that
// slowly; and after a fall it first waits for nearly half a second. So it can't flash three times a second.
uniform vec3 clock; // seconds since the last frame; 1 for the first frame; 1 to start from dark

const float freeRise = 0.05;
const float leastFall = 0.08;
const float risePerSecond = 1.0;
const float secondsToWait = 0.45;
const float secondsOfDark = 1.0;

void main()
{
    float elapsed = clock.x;
    float wanted = luminance(tamed());
    vec4 last = clock.y > 0.0 ? vec4(vec3(wanted), 0.0) : texture(state, uv);
    if (clock.z > 0.0)
        last = vec4(vec3(0.0), secondsOfDark);
    float wait = max(last.w - elapsed, 0.0);
    float most = max(last.y + freeRise, wait > 0.0 ? 0.0 : last.x + risePerSecond * elapsed);
    float shown = min(wanted, most);
    float peak = max(last.z, shown);
    colour = peak - shown > leastFall ? vec4(vec3(shown), secondsToWait) : vec4(shown, min(last.y, shown), peak, wait);
}
