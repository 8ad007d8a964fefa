#include "app/editor/files/JointStep.h"

#include "app/editor/files/Workspace.h"

namespace diorama {
namespace {

struct Spans : QObject {
    using QObject::QObject;

    std::vector<JointStep::Span> all;
};

std::vector<JointStep::Span>& spansOf(Workspace& workspace) {
    constexpr const char* name = "joint-steps";
    auto* spans = static_cast<Spans*>(workspace.findChild<QObject*>(name));
    if (spans == nullptr) {
        spans = new Spans(&workspace);
        spans->setObjectName(name);
    }
    return spans->all;
}

} // namespace

JointStep::JointStep(Workspace& workspace) : workspace_(workspace), first_(nextStepSerial()) {}

JointStep::~JointStep() {
    spansOf(workspace_).push_back({first_, nextStepSerial()});
}

JointStep::Span JointStep::around(Workspace& workspace, std::uint64_t serial) {
    const std::vector<Span>& spans = spansOf(workspace);
    const auto found = std::ranges::find_if(spans, [&](const Span& span) { return span.contains(serial); });
    return found != spans.end() ? *found : Span{serial, serial};
}

} // namespace diorama
