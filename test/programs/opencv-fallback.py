"""A UMat pipeline in which OpenCV has no kernel for one step, and silently runs it on the processor."""
import cv2
import numpy

assert cv2.ocl.useOpenCL()
image = cv2.UMat(numpy.random.default_rng(1).integers(0, 256, (720, 1280, 3), dtype=numpy.uint8))
for _ in range(10):
    smooth = cv2.medianBlur(cv2.bitwise_not(image), 9)
    grey = cv2.cvtColor(smooth, cv2.COLOR_BGR2GRAY)
print(int(grey.get().sum()))
