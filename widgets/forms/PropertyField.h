#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"

#include <QWidget>

namespace diorama {

/// The control for one property. The caller gives the widget a parent.
struct PropertyField {
    QWidget* widget = nullptr;
    std::function<void(const Value&)> show;
};

PropertyField makePropertyField(const PropertySpec& spec, Assets* assets,
                                const std::function<void(const Value&)>& report);

} // namespace diorama
