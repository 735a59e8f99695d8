// Asks what part of a level to export, and in what form.
#pragma once

#include "session/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace throughline {

class ExportDialog : public QDialog {
    Q_OBJECT
public:
    enum class Kind { Video, Signals };

    /// It starts with the loop, or else the whole level, and with the choices of the last export of its kind.
    ExportDialog(Kind kind, Session& session, QWidget* parent);

    /// For throughline-cli, without the level and the output.
    QStringList arguments() const;
    bool wantsFrames() const;

private:
    void addVideoRows(QFormLayout* form);
    /// Gives the control the value that this property had at the last export.
    void remember(QWidget* control, const char* property, const char* key);

    Skill m_bot;
    QString m_difficulty;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
    QComboBox* m_rate;
    QComboBox* m_form = nullptr; ///< these three are for a video
    QComboBox* m_size = nullptr;
    QCheckBox* m_hud = nullptr;
};

} // namespace throughline
