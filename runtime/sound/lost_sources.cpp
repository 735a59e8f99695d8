#include "sound/lost_sources.h"

#ifdef Q_OS_LINUX
#include <QHash>

#include <pulse/pulseaudio.h>
#endif

namespace throughline {

#ifdef Q_OS_LINUX

struct LostSources::Link {
    Link()
    {
        pa_context_set_state_callback(context.get(), &Link::connected, this);
        pa_context_set_subscribe_callback(context.get(), &Link::changed, this);
        pa_context_connect(context.get(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
    }

    static void letRun(pa_operation* operation)
    {
        if (operation != nullptr)
            pa_operation_unref(operation);
    }

    static void connected(pa_context* context, void* link)
    {
        if (pa_context_get_state(context) == PA_CONTEXT_READY) {
            letRun(pa_context_subscribe(context, PA_SUBSCRIPTION_MASK_SOURCE, nullptr, nullptr));
            letRun(pa_context_get_source_info_list(context, &Link::found, link));
        }
    }

    static void changed(pa_context* context, pa_subscription_event_type_t event, uint32_t index, void* link)
    {
        const unsigned kind = event & PA_SUBSCRIPTION_EVENT_TYPE_MASK;
        if (kind == PA_SUBSCRIPTION_EVENT_NEW)
            letRun(pa_context_get_source_info_by_index(context, index, &Link::found, link));
        for (uint32_t& known : static_cast<Link*>(link)->indices)
            known = kind == PA_SUBSCRIPTION_EVENT_REMOVE && known == index ? PA_INVALID_INDEX : known;
    }

    static void found(pa_context* /*context*/, const pa_source_info* source, int /*isEnd*/, void* link)
    {
        if (source != nullptr)
            static_cast<Link*>(link)->indices[source->name] = source->index;
    }

    QHash<QByteArray, uint32_t> indices;
    std::unique_ptr<pa_mainloop, void (*)(pa_mainloop*)> loop{pa_mainloop_new(), pa_mainloop_free};
    std::unique_ptr<pa_context, void (*)(pa_context*)> context{
        pa_context_new(pa_mainloop_get_api(loop.get()), "Throughline"), [](pa_context* old) {
            pa_context_disconnect(old);
            pa_context_unref(old);
        }};
};

bool LostSources::contains(const QByteArray& id)
{
    while (pa_mainloop_iterate(m_link->loop.get(), 0, nullptr) > 0) {
    }
    return m_link->indices.value(id) == PA_INVALID_INDEX;
}

#else

struct LostSources::Link {};

bool LostSources::contains(const QByteArray& /*id*/)
{
    return false;
}

#endif

LostSources::LostSources() : m_link(std::make_unique<Link>()) {}

LostSources::~LostSources() = default;

} // namespace throughline
