// Rows for a form of sound settings. Changes act at once, and are kept.
#pragma once

class QFormLayout;

namespace throughline {

class Session;

/// The device, the volumes and the audio offset.
void addSpeakerSettings(QFormLayout* form, Session& session);
/// The device and its sensitivity.
void addMicrophoneSettings(QFormLayout* form, Session& session);

} // namespace throughline
