#pragma once

#include "engine/core/Result.h"

class QLabel;

namespace diorama {

/// Says in a dialog's label why its form was refused, until any field of the dialog is next edited.
void complain(QLabel& label, const Error& error);

} // namespace diorama
