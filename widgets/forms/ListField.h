#pragma once

#include "widgets/forms/PropertyField.h"

namespace diorama {

/// The control for any property. One of the type Records has a small form for each record, and one of the type Amounts
/// a row for each counter.
PropertyField makeField(const PropertySpec& spec, Assets* assets, const std::function<void(const Value&)>& report);

/// `specs`, with `counters` as the choices of each field that names a counter.
std::vector<PropertySpec> offeringCounters(std::vector<PropertySpec> specs, const std::vector<std::string>& counters);
bool namesCounters(const std::vector<PropertySpec>& specs);

} // namespace diorama
