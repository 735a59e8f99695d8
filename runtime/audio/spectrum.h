// The power spectrum of the latest samples of a stream.
#pragma once

#include <complex>
#include <memory>
#include <span>
#include <vector>

struct kiss_fftr_state;

namespace throughline {

class Spectrum {
public:
    explicit Spectrum(int size);

    /// Takes at most `size` samples.
    void slide(std::span<const float> samples);
    /// Under a Hann window. The bins add up to the mean square of the samples.
    std::span<const float> power();

private:
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_plan;
    std::vector<float> m_window;
    std::vector<float> m_samples;
    std::vector<float> m_windowed;
    std::vector<std::complex<float>> m_bins;
    std::vector<float> m_power;
};

} // namespace throughline
