#pragma once

namespace diorama {

constexpr int ticksPerSecond = 60;

} // namespace diorama
