#pragma once

#include "engine/core/Result.h"

#include <memory>

namespace diorama {

/// A current OpenGL 3.3 context that needs no display, for drawing into render targets.
class HeadlessGl {
public:
    static Result<std::unique_ptr<HeadlessGl>> create();

    HeadlessGl();
    HeadlessGl(const HeadlessGl&) = delete;
    HeadlessGl& operator=(const HeadlessGl&) = delete;
    ~HeadlessGl();

    /// It is so from the start, on the thread that made it.
    void makeCurrent() const;
    /// Fails if a GL call has failed since the last check.
    Result<> checkErrors() const;

private:
    /// The system's own handles.
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace diorama
