#pragma once

#include <cstdint>

namespace diorama {

/// Keeps parts of SDL running. One that cannot start makes SDL's later calls fail harmlessly.
class SdlSubsystem {
public:
    explicit SdlSubsystem(std::uint32_t parts);
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;
    ~SdlSubsystem();

private:
    std::uint32_t started_ = 0;
};

} // namespace diorama
