// Gives a colour another hue, or a prop another place, and keeps what moves it.
#pragma once

#include "expression/signal_table.h"

#include <QJsonValue>

namespace throughline {

/// One part of a colour, which comes to `now` at this moment, changed so that it comes to `wanted`. An expression is
/// shifted by the difference; one that does not parse stays as it is.
QJsonValue recoloured(const QJsonValue& part, double now, double wanted, const SignalTable& table);

/// A number or an expression with an amount added. One that does not parse stays as it is.
QJsonValue shiftedBy(const QJsonValue& value, double shift, const SignalTable& table);

} // namespace throughline
