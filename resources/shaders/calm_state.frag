// A pixel may darken at once. It may brighten at once only by less than WCAG's least swing of 0.1, and beyond that
// slowly; and after a fall it first waits for over a third of a second. So it can't flash three times a second.
uniform float elapsed; // below 0 for the first frame

const float freeRise = 0.07;
const float leastFall = 0.08;
const float risePerSecond = 1.0;
const float secondsToWait = 0.37;

void main()
{
    float wanted = luminance(tamed());
    vec4 last = elapsed < 0.0 ? vec4(vec3(wanted), 0.0) : texture(state, uv);
    float wait = max(last.w - max(elapsed, 0.0), 0.0);
    float most = max(last.y + freeRise, wait > 0.0 ? 0.0 : last.x + risePerSecond * elapsed);
    float shown = min(wanted, most);
    float peak = max(last.z, shown);
    colour = peak - shown > leastFall ? vec4(vec3(shown), secondsToWait) : vec4(shown, min(last.y, shown), peak, wait);
}
