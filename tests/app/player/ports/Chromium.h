#pragma once

#include "engine/core/Value.h"
#include "tests/app/player/ports/Browser.h"
#include "tests/support/Support.h"

namespace diorama::test {

/// Headless, and steered through its debugging pipe, whose keys, clicks and touches a page cannot tell from a person's.
class Chromium final : public Browser {
public:
    ~Chromium() override;

    void open(const QString& address, glm::ivec2 size) override;
    void setKey(PhysicalKey key, bool down) override;
    void click(glm::ivec2 at) override;
    void setFocus(bool focused) override;
    void quit() override;
    Image screenshot() override;

    /// `type` is touchStart, touchMove or touchEnd.
    void touch(const char* type, glm::ivec2 at = {});
    /// Opens an empty tab and turns to it. Returns the one that was steered before.
    std::string addTab();
    void turnTo(const std::string& tab);
    Value call(const char* method, Properties parameters = {});

private:
    void send(const char* method, Properties parameters);
    void readOutput() override;

    TemporaryFolder profile_;
    std::string session_;
    std::string received_;
    int lastId_ = 0;
    Value answer_;
};

} // namespace diorama::test
