// Makes one Vulkan pipeline and exits, so that a driver in debug mode prints what its compiler made of the shader.
//   pipeline FILE.spv BINDING:TYPE,... [FORMAT,...]
// With formats, even none, it is a render pipeline. Types and formats are Vulkan's numbers.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define MUST(call) if ((call) < 0) return fprintf(stderr, "%s failed.\n", #call), 1
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name##_CREATE_INFO

static uint32_t code[1 << 20];

static VkPipelineShaderStageCreateInfo stage(VkShaderModule module, VkShaderStageFlagBits bit, const char *entry) {
  return (VkPipelineShaderStageCreateInfo){TYPE(PIPELINE_SHADER_STAGE), .stage = bit, .module = module, .pName = entry};
}

static VkResult makeRenderPipeline(VkDevice device, VkShaderModule module, VkPipelineLayout layout, char *formatList) {
  VkFormat formats[8];
  VkPipelineColorBlendAttachmentState blends[8];
  uint32_t count = 0;
  for (char *item = strtok(formatList, ","); item && count < 8; item = strtok(NULL, ",")) {
    formats[count] = atoi(item);
    blends[count++] = (VkPipelineColorBlendAttachmentState){.colorWriteMask = 15};
  }
  VkPipeline pipeline;
  return vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &(VkGraphicsPipelineCreateInfo){
    TYPE(GRAPHICS_PIPELINE),
    .pNext = &(VkPipelineRenderingCreateInfo){
      TYPE(PIPELINE_RENDERING), .colorAttachmentCount = count, .pColorAttachmentFormats = formats,
      .depthAttachmentFormat = VK_FORMAT_D32_SFLOAT},
    .layout = layout,
    .stageCount = 2,
    .pStages = (VkPipelineShaderStageCreateInfo[]){
      stage(module, VK_SHADER_STAGE_VERTEX_BIT, "vertex"), stage(module, VK_SHADER_STAGE_FRAGMENT_BIT, "fragment")},
    .pVertexInputState = &(VkPipelineVertexInputStateCreateInfo){TYPE(PIPELINE_VERTEX_INPUT_STATE)},
    .pInputAssemblyState = &(VkPipelineInputAssemblyStateCreateInfo){
      TYPE(PIPELINE_INPUT_ASSEMBLY_STATE), .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
    .pViewportState = &(VkPipelineViewportStateCreateInfo){
      TYPE(PIPELINE_VIEWPORT_STATE), .viewportCount = 1, .pViewports = &(VkViewport){0, 0, 1, 1, 0, 1},
      .scissorCount = 1, .pScissors = &(VkRect2D){{0, 0}, {1, 1}}},
    .pRasterizationState = &(VkPipelineRasterizationStateCreateInfo){TYPE(PIPELINE_RASTERIZATION_STATE), .lineWidth = 1},
    .pMultisampleState = &(VkPipelineMultisampleStateCreateInfo){TYPE(PIPELINE_MULTISAMPLE_STATE), .rasterizationSamples = 1},
    .pDepthStencilState = &(VkPipelineDepthStencilStateCreateInfo){TYPE(PIPELINE_DEPTH_STENCIL_STATE)},
    .pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){
      TYPE(PIPELINE_COLOR_BLEND_STATE), .attachmentCount = count, .pAttachments = blends},
  }, NULL, &pipeline);
}

int main(int argc, char **argv) {
  VkInstance instance;
  VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  MUST(vkCreateInstance(&(VkInstanceCreateInfo){TYPE(INSTANCE), .pApplicationInfo = &application}, NULL, &instance));
  VkPhysicalDevice chip;
  uint32_t count = 1;
  MUST(vkEnumeratePhysicalDevices(instance, &count, &chip));
  VkDevice device;
  VkDeviceQueueCreateInfo queue = {TYPE(DEVICE_QUEUE), .queueCount = 1, .pQueuePriorities = &(float){1}};
  MUST(vkCreateDevice(chip, &(VkDeviceCreateInfo){TYPE(DEVICE), .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue}, NULL, &device));

  VkShaderModule module;
  size_t bytes = fread(code, 1, sizeof code, fopen(argv[1], "rb"));
  MUST(vkCreateShaderModule(device, &(VkShaderModuleCreateInfo){TYPE(SHADER_MODULE), .codeSize = bytes, .pCode = code}, NULL, &module));

  VkDescriptorSetLayoutBinding bindings[64];
  count = 0;
  for (char *item = strtok(argv[2], ","); item && count < 64; item = strtok(NULL, ","))
    bindings[count++] = (VkDescriptorSetLayoutBinding){atoi(item), atoi(strchr(item, ':') + 1), 1, VK_SHADER_STAGE_ALL};
  VkDescriptorSetLayout set;
  MUST(vkCreateDescriptorSetLayout(device, &(VkDescriptorSetLayoutCreateInfo){
    TYPE(DESCRIPTOR_SET_LAYOUT), .bindingCount = count, .pBindings = bindings}, NULL, &set));
  VkPipelineLayout layout;
  MUST(vkCreatePipelineLayout(device, &(VkPipelineLayoutCreateInfo){TYPE(PIPELINE_LAYOUT), .setLayoutCount = 1, .pSetLayouts = &set}, NULL, &layout));

  if (argc > 3) {
    MUST(makeRenderPipeline(device, module, layout, argv[3]));
    return 0;
  }
  VkPipeline pipeline;
  MUST(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &(VkComputePipelineCreateInfo){
    TYPE(COMPUTE_PIPELINE), .stage = stage(module, VK_SHADER_STAGE_COMPUTE_BIT, "main"), .layout = layout}, NULL, &pipeline));
  return 0;
}
