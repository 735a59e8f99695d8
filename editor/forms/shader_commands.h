// What a designer does with a shader's file: bringing one in, opening one in their own editor, and starting one from
// a copy.
#pragma once

#include "forms/form_plan.h"

class QWidget;

namespace throughline {

/// A filter goes over the scene. Anything else becomes the base of the selected material, or of a new one.
void useShaderFile(Workbench& bench, const QString& path, QWidget* parent);
/// The same for a shader's text, which becomes a file. False if it does not look like one.
bool useShaderText(Workbench& bench, const QString& text, QWidget* parent);
/// A built-in shader becomes a file first.
void editShader(Workbench& bench, const QString& name, QWidget* parent);

QWidget* makeShaderButton(Workbench& bench, const FormLine& line);

} // namespace throughline
