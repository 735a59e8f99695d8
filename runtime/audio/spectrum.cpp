#include "audio/spectrum.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <numbers>

namespace throughline {

Spectrum::Spectrum(int size)
    : m_plan(kiss_fftr_alloc(size, 0, nullptr, nullptr), [](void* plan) { kiss_fftr_free(plan); }),
      m_window(size),
      m_samples(size),
      m_windowed(size),
      m_bins(size / 2 + 1),
      m_power(size / 2 + 1)
{
    const double scale = std::sqrt(16.0 / 3) / size;
    for (int i = 0; i < size; ++i)
        m_window[i] = scale * (0.5 - 0.5 * std::cos(2 * std::numbers::pi * (i + 0.5) / size));
}

void Spectrum::slide(std::span<const float> samples)
{
    std::ranges::copy(samples, std::shift_left(m_samples.begin(), m_samples.end(), std::ssize(samples)));
}

std::span<const float> Spectrum::power()
{
    std::ranges::transform(m_samples, m_window, m_windowed.begin(), std::multiplies());
    kiss_fftr(m_plan.get(), m_windowed.data(), reinterpret_cast<kiss_fft_cpx*>(m_bins.data()));
    std::ranges::transform(m_bins, m_power.begin(),
                           [](std::complex<float> bin) { return bin.real() * bin.real() + bin.imag() * bin.imag(); });
    return m_power;
}

} // namespace throughline
